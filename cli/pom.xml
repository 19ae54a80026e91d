<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pegbar</groupId>
    <artifactId>pegbar</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pegbar-cli</artifactId>
  <description>The pegbar command.</description>

  <dependencies>
    <dependency>
      <groupId>org.pegbar</groupId>
      <artifactId>pegbar-studio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
