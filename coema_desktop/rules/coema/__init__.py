"""SiR Diper CoeMa 2.1, by Roberto Battiston."""
