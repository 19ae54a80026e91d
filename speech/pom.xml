<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pegbar</groupId>
    <artifactId>pegbar</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pegbar-speech</artifactId>
  <description>From the sound of a voice to phones, mouth shapes, words and stress.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
      <comments>The code</comments>
    </license>
    <license>
      <name>CC-BY-SA-4.0</name>
      <url>https://creativecommons.org/licenses/by-sa/4.0/</url>
      <comments>phones.weights</comments>
    </license>
    <license>
      <name>BSD-2-Clause</name>
      <url>https://opensource.org/license/bsd-2-clause</url>
      <comments>words.tree and sounds.mixtures, which are made from CMU Sphinx's English models</comments>
    </license>
  </licenses>

  <dependencies>
    <dependency>
      <groupId>org.pegbar</groupId>
      <artifactId>pegbar-timing</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
