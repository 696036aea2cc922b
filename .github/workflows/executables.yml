name: Executables

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  freeze:
    name: savage for ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, os: windows-latest }
          - { name: macos, os: macos-latest }
          # The executable needs a C library at least as new as the one it was built on.
          - { name: linux, os: ubuntu-22.04 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python build.py freeze --out release
      - name: Try it
        run: |
          release/savage init trial
          release/savage check trial/barajas.xml
          release/savage --barajas trial/barajas.xml sheet Savage -o trial/savage.png
      # An artifact loses the executable bit; an archive keeps it.
      - if: matrix.name != 'windows'
        run: tar -C release -czf release/savage-${{ matrix.name }}.tar.gz savage && rm release/savage
      - uses: actions/upload-artifact@v4
        with:
          name: savage-${{ matrix.name }}
          path: release/
