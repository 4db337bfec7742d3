jdk:
  - openjdk17
before_install:
  - sdk install maven 3.9.9 # The plugins need 3.6.3 or newer, and JitPack's own is older.
install:
  - mvn --batch-mode -pl bridge-core -Dquick install
