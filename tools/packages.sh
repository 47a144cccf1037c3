# shellcheck shell=bash
# The Debian packages that the project needs, and their installation.
# shellcheck disable=SC2034
build_tools=(g++ cmake ninja-build pkg-config)
libraries=(libboost-dev libboost-program-options-dev libcairo2-dev libcereal-dev libeigen3-dev
  libfast-float-dev libfmt-dev libhwy-dev libnauty2-dev libpng-dev libtbb-dev nlohmann-json3-dev)
test_libraries=(libgtest-dev libgmock-dev librapidcheck-dev)

# install_missing PACKAGE...
install_missing() {
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing: ${missing[*]}"
  "${sudo[@]}" apt-get update -qq &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" &&
    return 0
  echo "These could not be installed; trying without them: ${missing[*]}"
}
