"""Terms that are known values or unknowns, and their SMT-LIB text."""
