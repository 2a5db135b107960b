"""Two benchmarks as commands of their own: one model, and a folder with its answers as a spreadsheet."""
