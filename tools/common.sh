# shellcheck shell=sh
# What tools/format and tools/lint share. They run from the repository's root.

# each_file PATTERN COMMAND...: runs the command on the project's files whose names match.
each_file() {
    pattern=$1
    shift
    find . \( -name '.?*' -o -path ./build -o -path './build-*' \) -prune -o -type f -name "$pattern" -exec "$@" {} +
}

# need_lua_tool NAME: puts a program that Debian does not package on the PATH. Its version is pinned, so that a new
# release cannot fail code that has not changed.
need_lua_tool() {
    case $1 in
    stylua) version=2.5.2 ;;
    lua-language-server) version=3.17.1 ;;
    esac
    folder=${XDG_CACHE_HOME:-$HOME/.cache}/rondel/$1-$version
    PATH=$folder/bin:$PATH
    command -v "$1" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "$1 $version is needed. Put it on the PATH, or install micromamba, which will fetch it from conda-forge." >&2
        exit 1
    fi
    echo "Installing $1 $version from conda-forge into $folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$1=$version"
}
