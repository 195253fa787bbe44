# Publishes the packages when a tag such as 1.2.0 or v1.2.0 is pushed. This workflow has never been run.
name: Release

on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: swift:6.2-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends libxml2-dev zlib1g-dev dpkg-dev
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Test
        # Without CI, a test that needs a font or a tool that this image lacks is skipped.
        run: env -u CI swift test
      - name: Build the packages
        env:
          MAINTAINER: ${{ vars.MAINTAINER }}
        run: .ci/package
      - name: Check that the tag is Whorl's version
        run: test "$(.build/release/whorl --version)" = "${GITHUB_REF_NAME#v}"
      - name: Install and use the packages
        run: .ci/try-packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: .build/packages/*
          include-hidden-files: true
          if-no-files-found: error

  macos:
    uses: ./.github/workflows/macos.yml

  publish:
    needs: [linux, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum whorl* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes whorl* SHA256SUMS
