# What `make check`, `make test` and `make kit` add to the environment of ../environment.yml.
channels:
  - conda-forge
dependencies:
  - pip
  - actionlint
  - hypothesis
  - mypy
  - nbgitpuller
  - pypdf
  - pytest
  - pytest-xdist
  - ruff
  - types-pyyaml
  # To drive a real browser, which comes from browser.yml or browser-linux.yml.
  - font-ttf-noto-cjk
  - geckodriver
  - selenium
  - pip:
      - axe-playwright-python  # for its copy of axe-core
      - build
      - hatchling
      - import-linter
      - moodle-xml-parser
      - pypdfium2
      - sphinx-revealjs==3.2.*  # for its copy of reveal.js
