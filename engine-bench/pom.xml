<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lianliankan</groupId>
    <artifactId>lianliankan</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>engine-bench</artifactId>
  <name>lianliankan engine-bench</name>
  <description>JMH benchmarks of the engine beside textbook baselines.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lianliankan</groupId>
      <artifactId>engine-solver</artifactId>
    </dependency>
  </dependencies>
</project>
