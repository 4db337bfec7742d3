<?xml version="1.0" encoding="UTF-8"?>
<!-- The host builds with a local repository of its own. This lets it copy plugins that are already on the machine. -->
<settings>
  <profiles>
    <profile>
      <id>already-here</id>
      <pluginRepositories>
        <pluginRepository>
          <id>already-here</id>
          <url>@localRepositoryUrl@</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>already-here</activeProfile>
  </activeProfiles>
</settings>
