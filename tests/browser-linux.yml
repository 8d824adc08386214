# A real browser that needs no root, on x86-64 Linux. For ARM Linux conda-forge has no
# Firefox, and the system's own is used.
channels:
  - conda-forge
dependencies:
  - alsa-lib
  - firefox
  - gtk3
