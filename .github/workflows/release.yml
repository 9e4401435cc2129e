# A tag such as v0.2.0 publishes a binary for each system, each with its SHA-256.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The built-in scenarios are known by their hashes, so their line ends must not change.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - name: Install musl
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable install --locked --path . --target "$TARGET" --root package
      - name: Try it
        run: package/bin/herald demo "$RUNNER_TEMP/demo"
      - name: Pack
        run: |
          cp README.md CHANGELOG.md LICENSE-* package/bin
          tar -czf "herald-$TARGET.tar.gz" -C package/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: herald-*.tar.gz
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          for file in herald-*.tar.gz; do sha256sum "$file" > "$file.sha256"; done
          gh release create "$GITHUB_REF_NAME" herald-* --repo "$GITHUB_REPOSITORY" \
            --notes "CHANGELOG.md says what has changed, and how to upgrade."
