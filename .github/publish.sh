#!/usr/bin/env bash
# Commits the site in the current folder to the gh-pages branch of the repository at $1.
# A branch, because the Colab and JupyterHub buttons read the notebooks from it. On top of
# what is there, because nbgitpuller cannot merge a new history into a student's copy.
set -euo pipefail
repository="$1" message="$2"

touch .nojekyll
git init --quiet --initial-branch gh-pages
published="$(git ls-remote "$repository" refs/heads/gh-pages)"
if [ -n "$published" ]; then
  git fetch --quiet --depth 1 "$repository" gh-pages
  git update-ref HEAD FETCH_HEAD
fi
git add --all
git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com \
  commit --quiet --allow-empty --message "$message"
git push --quiet "$repository" gh-pages
