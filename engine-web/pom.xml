<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lianliankan</groupId>
    <artifactId>lianliankan</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>engine-web</artifactId>
  <name>lianliankan engine-web</name>
  <description>The engine compiled to JavaScript: the npm package in target/package.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
    <npm.package>${project.build.directory}/package</npm.package>
    <teavm.output>${project.build.directory}/teavm</teavm.output>
    <teavm.minifying>true</teavm.minifying>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lianliankan</groupId>
      <artifactId>engine-solver</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Later versions need JDK 21. -->
    <dependency>
      <groupId>com.google.javascript</groupId>
      <artifactId>closure-compiler</artifactId>
      <version>v20240317</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>npm-package</id>
            <phase>package</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${npm.package}</outputDirectory>
              <resources>
                <resource>
                  <directory>src/main/js</directory>
                  <excludes>
                    <exclude>package.json</exclude>
                  </excludes>
                </resource>
                <resource>
                  <directory>src/main/js</directory>
                  <includes>
                    <include>package.json</include>
                  </includes>
                  <filtering>true</filtering>
                </resource>
                <resource>
                  <directory>..</directory>
                  <includes>
                    <include>LICENSE</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.lianliankan.web.Engine</mainClass>
              <targetDirectory>${teavm.output}</targetDirectory>
              <targetFileName>engine.js</targetFileName>
              <jsModuleType>ES2015</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <!-- Finisher reads the names, and minifies afterwards. -->
              <minifying>false</minifying>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <java classname="dev.lianliankan.web.script.Finisher" classpathref="maven.compile.classpath"
                      fork="true" failonerror="true">
                  <!-- The run is too short for the optimizing compiler to pay. -->
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${teavm.output}/engine.js"/>
                  <arg file="${npm.package}/engine.js"/>
                  <arg value="${teavm.minifying}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
