<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pegbar</groupId>
    <artifactId>pegbar</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pegbar-body</artifactId>
  <description>Skeletons, takes, filters, and the principles of animation applied to live movement.</description>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.9</version>
    </dependency>
  </dependencies>
</project>
