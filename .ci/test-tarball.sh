#!/bin/sh
# Runs the Vitest suite on the files of the release tarball in this folder, with no Rust.
set -eu
# The checks that need Chromium or a PDF reader ran in .ci/run. Here they may skip.
unset CI

npm ci --ignore-scripts
tar -xzf mots-engine-*.tgz --strip-components=1
# The fallback would pass the suite too.
node -e 'assert.equal(require("@mots/engine").backend(), "native")'
npx vitest run
