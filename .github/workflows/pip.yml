# Readers who use pip or Colab get other versions than environment.yml pins.
name: Every page under pip

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pages:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: newest, python: "3.14", constraints: /dev/null }
          - { name: like Colab, python: "3.12", constraints: tests/colab.txt }
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      # So that the corpora are the pinned ones, and only the libraries differ.
      - uses: mamba-org/setup-micromamba@v3
      - run: pip install --no-cache-dir --constraint ${{ matrix.constraints }} ".[pages]"
      - run: nlpbook prepare diplomacy
      - run: bookbuild run
