<!-- Only lists what the harness runs on. minestom.ts sets the release, fetches the jars and compiles java/. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>minecrew</groupId>
  <artifactId>minestom-harness</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>${minestom.release}</version>
    </dependency>
  </dependencies>
</project>
