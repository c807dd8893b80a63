name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check the tag against the version, and package
        run: npm run package -- "$GITHUB_REF_NAME"
      - run: npm test
      - run: npm run test:full
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" release/module.zip release/module.json --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
