# Shared by examples/run and examples/test.

# Prints the feature version of the JDK in a folder, or 0.
version_of() {
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release" 2>/dev/null) || true
  if [ -x "$1/bin/javac" ]; then echo "${version:-0}"; else echo 0; fi
}

# Points JAVA_HOME at JDK 25 or newer: the one that is named, else the one in use, else one that is installed.
use_jdk_25() {
  if [ -n "${JAVA25_HOME:-}" ]; then
    set -- "$JAVA25_HOME"
  else
    in_use=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
    set -- "${JAVA_HOME:-$in_use}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home
  fi
  for home; do
    if [ "$(version_of "$home")" -ge 25 ]; then
      export JAVA_HOME="$home"
      return
    fi
  done
  fail "The Minecraft example needs JDK 25, which is not in ${JAVA25_HOME:-the usual places}. Install it, and put its folder in JAVA25_HOME."
}
