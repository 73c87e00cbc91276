# Sourced by .ci/run. Installs transformers.js outside the workspace, for the tests that run a real model.
runtime="${TMPDIR:-/tmp}/ontopic-encoder-runtime"
[ -d "$runtime/node_modules/@huggingface/transformers" ] ||
  npm install --prefix "$runtime" --ignore-scripts --no-audit --no-fund @huggingface/transformers@4.3.2
export ONTOPIC_TEST_RUNTIME="$runtime"
