<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="TreeWalker">
    <!-- The libraries' API has comments, and each exported package an example. -->
    <module name="MissingJavadocType">
      <property name="id" value="api"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="api"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="Regexp">
      <property name="id" value="api"/>
      <property name="format" value="&lt;pre&gt;|\b(class|interface|enum|record) [A-Z]"/>
      <property name="message" value="an example in the package's Javadoc"/>
    </module>
    <!-- The application, examples, benchmarks and the web package use only that API. -->
    <module name="IllegalImport">
      <property name="id" value="programs"/>
      <property name="regexp" value="true"/>
      <property name="illegalPkgs" value="dev\.lianliankan\.(\w+\.)?internal"/>
    </module>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="api"/>
    <property name="files" value="lianliankan.(app|examples|bench|web|(\w+.)?internal)\b(?!.*\bsrc.main\b)"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="programs"/>
    <property name="files" value="engine-(core|solver).src"/>
  </module>
  <!-- The benchmarks of fast paths compare the engine's internal methods. -->
  <module name="SuppressionSingleFilter">
    <property name="id" value="programs"/>
    <property name="files" value="engine-bench.src.*\b(FastPath|(Path|Pairing|Tree|Deal)Methods)\.java"/>
  </module>
</module>
