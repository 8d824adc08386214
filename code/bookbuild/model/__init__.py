"""Stage 1: pages as typed, validated blocks, and the table of contents. Nothing runs."""
