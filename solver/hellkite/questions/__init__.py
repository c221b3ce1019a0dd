"""Each question: the terms that hold its answer, and the words that explain it."""
