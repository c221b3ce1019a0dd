"""The built-in theorems, by topic. Each builds unknown boards, asks them questions and states a claim."""
