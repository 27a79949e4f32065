# shellcheck shell=bash
# Installs what the checks need besides Rust and Node. Whatever is already there is kept.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/mots"
WASM_TARGET=wasm32-unknown-unknown
# The oldest Rust that the workspace supports, and one for which conda-forge has every target.
CONDA_RUST=1.94.0

DEBIAN_PACKAGES=(
  chromium firefox-esr # the browser tests
  fonts-dejavu-core fonts-dejavu-extra
  poppler-utils qpdf # reading PDFs back
  shellcheck shfmt
)

install_debian_packages() {
  local package missing=() as_root=()
  for package in "${DEBIAN_PACKAGES[@]}"; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Adds the WebAssembly target with rustup. Where rustup cannot download, a second Rust that has the
# target comes from conda-forge, and MOTS_TOOLCHAIN tells the build where it is.
install_rust() {
  if ! cargo clippy --version || ! cargo fmt --version; then
    rustup component add clippy rustfmt
  fi
  [[ -z ${MOTS_TOOLCHAIN:-} ]] || return 0
  if [[ ! -d $CACHE/rust/lib/rustlib/$WASM_TARGET ]]; then
    timeout 120 rustup target add "$WASM_TARGET" && return 0
    from_conda_forge rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
  fi
  export MOTS_TOOLCHAIN="$CACHE/rust"
}

install_actionlint() {
  export PATH="$PATH:$CACHE/actionlint/bin"
  command -v actionlint || from_conda_forge actionlint actionlint
}

# Installs packages into a folder of the cache: from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  local folder="$CACHE/$1"
  shift
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or install these yourself: $*" >&2
    return 1
  fi
  # An interrupted install leaves a folder that micromamba refuses.
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
}
