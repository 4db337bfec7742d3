# Shared by the scripts. One that calls launch sets $root to the folder of the repository.

fail() {
  echo "[ERROR] $1" >&2
  exit "${2:-1}"
}

# launch JAR BUILD [ARGUMENT...] runs a copy of the jar that the command BUILD makes, and renews it if a source is newer.
# BUILD runs on a copy of the sources and the jar is renamed into place, so no build disturbs another, or a running game.
launch() {
  built=$1 build=$2 jar=$root/${1%/*}/run.jar java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  sources='pom.xml .mvn LICENSE */pom.xml */src/main examples/.mvn examples/*/pom.xml examples/*/src/main'
  shift 2
  command -v "$java" >/dev/null || fail "Cannot find $java. Install JDK 17 or newer."
  if [ ! -f "$jar" ] || [ -n "$(cd "$root" && find $sources -newer "$jar")" ]; then (
    echo "Building..." >&2
    mkdir -p "${jar%/*}"
    copy=$(mktemp -d "$jar.XXXXXX")
    trap 'cd / && rm -rf "$copy"' EXIT
    trap 'exit 1' HUP INT TERM
    cd "$copy" && touch started
    (cd "$root" && tar cf - $sources) | tar xf -
    sh -c "$build" >log 2>&1 </dev/null ||
      { cat log >&2 && fail "The build failed. It needs Maven, JDK 17 or newer, and a network the first time."; }
    touch -r started "$built" && mv -f "$built" "$jar"
  ) fi
  exec "$java" ${java_options:-} -jar "$jar" "$@"
}
