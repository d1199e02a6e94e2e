"""What a master does between fights, each as one operation on the library."""
