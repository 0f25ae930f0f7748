# Tests, then publishes the site, with the one-file page beside it. In the repository's settings,
# set the source of GitHub Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # As root on Debian, `npm test` installs its own browsers.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: .toolchain
          key: toolchain-${{ hashFiles('scripts/lib/toolchain.js') }}
      # Firefox will not start in a home folder that belongs to another user.
      - run: HOME=/root npm test
      - run: cp dist/melontree.html dist/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
