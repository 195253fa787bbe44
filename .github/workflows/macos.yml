# Builds and tests Whorl on macOS. This workflow has never been run.
name: macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # The first image whose default Xcode has Swift 6.2.
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install what Whorl opens at run time
        run: brew install harfbuzz fribidi fontconfig cairo giflib jpeg-turbo ffmpeg fish
      - name: Build
        run: swift build --build-tests -Xswiftc -warnings-as-errors
      - name: Test
        # Without CI, a test that needs one of Debian's fonts or tools is skipped.
        run: env -u CI swift test -Xswiftc -warnings-as-errors
      - name: Build the tarball
        run: .ci/package
      - name: Use the tarball outside the checkout
        run: |
          tar -xzf .build/packages/whorl-*.tar.gz --strip-components=1 -C "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          bin/whorl export ring flower hero -f svg,keyframes,lottie -o Output
          bin/whorl validate Output/*
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: .build/packages/*
          include-hidden-files: true
          if-no-files-found: error
