"""Stage 2: runs the pages whose results are out of date, and keeps the results."""
