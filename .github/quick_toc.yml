# Quick pages that between them use NLTK, spaCy, plotnine and a neural model.
format: jb-book
root: book/index
chapters:
  - file: book/intro/what_is_nlp
  - file: book/intro/unicode
  - file: book/structure/dependencies
  - file: book/language_models/questions
  - file: book/appendix/setup
  - file: book/appendix/glossary
  - file: book/appendix/references
