# A tag such as v1.2.3 leaves a draft release with a tarball and a wheel for each system.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The binary needs a glibc as new as the one that it is built with.
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - run: build/release/doclint_standalone --strict README.md docs
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: build/package/*

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
      VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Build static libraries
        run: |
          brew install ninja pkgconf
          python3 -m pip install wheel
          "$VCPKG_ROOT/bootstrap-vcpkg.sh" -disableMetrics
          "$VCPKG_ROOT/vcpkg" install cli11 expat fmt libyaml md4c nlohmann-json re2 tomlplusplus utf8proc
      - run: scripts/package
        env:
          CMAKE_TOOLCHAIN_FILE: ${{ env.VCPKG_ROOT }}/scripts/buildsystems/vcpkg.cmake
      - name: Require that it runs, and loads only the system's libraries
        run: |
          build/release/doclint --strict README.md docs
          if otool -L build/release/doclint | tail -n +2 | grep -vE '/usr/lib/|/System/'; then exit 1; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: build/package/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum doclint-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes doclint-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
