# A real browser that needs no root, on macOS and Windows.
channels:
  - conda-forge
dependencies:
  - firefox
