# For bash to source in the checkout. The tests would skip a language whose compiler is absent, so
# this installs Go and Rust where they are missing.
PATH="$PWD/build/compilers/bin:$PATH"
missing=()
command -v go >/dev/null || missing+=(go)
cargo clippy --version >/dev/null 2>&1 && command -v rustfmt >/dev/null || missing+=(rust)
if [ ${#missing[@]} -gt 0 ]; then
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$PWD/build/compilers" --channel conda-forge "${missing[@]}"
  elif [ "${missing[*]}" = go ]; then
    apt-get update --quiet && apt-get install --quiet --yes golang-go
  else
    echo "Install Rust with clippy and rustfmt, or micromamba, which then fetches them." >&2
    exit 1
  fi
fi
