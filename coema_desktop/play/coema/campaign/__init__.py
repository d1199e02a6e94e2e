"""What a CoeMa character does between fights, each as one operation on the library."""
