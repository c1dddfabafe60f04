name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - name: Refuse a tag that disagrees with the manifest
        run: npm run check:tag -- "$GITHUB_REF_NAME"
      - run: .ci/run
      - run: npm run package -- --download "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME/magia.zip"
      - run: gh release create "$GITHUB_REF_NAME" release/magia.zip release/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
