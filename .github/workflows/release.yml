name: Wii release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  zip:
    name: unosavage.zip with devkitPPC
    runs-on: ubuntu-latest
    container: devkitpro/devkitppc:latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # The image has Python, but not its venv module.
      - run: apt-get update && apt-get install -y --no-install-recommends python3-venv
      - name: Record the toolchain's versions
        run: dkp-pacman -Q | grep -iE 'devkitppc|libogc|libfat|libdvm'
      - run: python3 build.py build --toolchain devkitppc
      # GitHub zips an artifact, so this one downloads as a zip that holds apps/.
      - run: mkdir release && unzip -q dist/unosavage.zip -d release
      - uses: actions/upload-artifact@v4
        with:
          name: unosavage
          path: release/
          if-no-files-found: error
