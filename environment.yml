# All that the book needs to build and run. Binder installs this file, so the tools that
# only maintainers need are in tests/environment.yml.
name: nlp-by-experiment
# No `nodefaults`: behind a mirror, conda takes it for a channel and fails.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  # The site. Jupyter Book 2 has no Sphinx and reads neither _config.yml nor _toc.yml.
  - jupyter-book=1.0
  - myst-nb=1.4
  - nbclient=0.11
  - mathjax=3.2.2
  - jupyterlab=4.6
  - ipywidgets=8.1  # without it, libraries with progress bars warn on import
  - joblib=1.6
  - psutil=7.2
  # Fetching corpora and models.
  - filelock=4.2
  - huggingface_hub=1.32
  - platformdirs=4.13
  - pooch=1.9
  - pyyaml=6.0
  - tqdm=4.70
  # What the chapters teach.
  - anthropic=1.4
  - charset-normalizer=3.5
  - jieba=0.42
  - llguidance=1.7
  - matplotlib-base=3.11
  - networkx=3.7
  - nltk=3.10
  - numpy=2.5
  - openai=2.29
  - openpyxl=3.1
  - pandas=3.0
  - plotnine=0.15
  - pydantic=2.14
  - python-dotenv=1.2
  - pytorch-cpu=2.13
  - scikit-learn=1.9
  - scipy=1.18
  - spacy=3.8
  - spacy-model-en_core_web_sm=3.8
  - transformers=5.17
  - wordcloud=1.9
  - pip:
      - resvg-py==0.5.*
      - sentence-transformers==6.3.*  # conda-forge's build refuses transformers 5
      - svgling==0.5.*
      - -e .
