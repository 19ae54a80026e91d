<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts MediaPipe's pose models (Apache-2.0) among the classes. io/pom.xml runs this, and sets cache and classes. -->
<project name="body-models" default="install">
  <property name="pose.version" value="0.5.1675469404"/>
  <property name="pose.sha256" value="8bb349a7b3a3ba699df23be804ddd3b3eab810b50b15406894be257859388a84"/>
  <property name="pose.package" value="${cache}/mediapipe-pose-${pose.version}.tgz"/>
  <property name="pose.models" value="${cache}/${pose.sha256}"/>
  <available property="pose.unpacked" file="${pose.models}"/>
  <available property="pose.fetched" file="${pose.package}"/>

  <target name="fetch" unless="pose.fetched">
    <mkdir dir="${cache}"/>
    <condition property="npm" value="npm.cmd" else="npm">
      <os family="windows"/>
    </condition>
    <exec executable="${npm}" dir="${cache}" timeout="300000" failifexecutionfails="false" resultproperty="npm.status">
      <arg line="pack @mediapipe/pose@${pose.version} --ignore-scripts --loglevel=error --fetch-retries=0"/>
    </exec>
  </target>

  <target name="verify" depends="fetch" unless="pose.unpacked">
    <condition property="pose.verified">
      <and>
        <available file="${pose.package}"/>
        <checksum file="${pose.package}" algorithm="SHA-256" property="${pose.sha256}"/>
      </and>
    </condition>
  </target>

  <target name="unpack" depends="verify" if="pose.verified">
    <untar src="${pose.package}" dest="${pose.models}.part" compression="gzip">
      <patternset includes="package/pose_landmark_lite.tflite package/pose_landmark_full.tflite
                            package/pose_solution_packed_assets.data"/>
      <flattenmapper/>
    </untar>
    <move file="${pose.models}.part" tofile="${pose.models}"/>
    <property name="pose.unpacked" value="true"/>
  </target>

  <target name="go-without" depends="unpack" unless="pose.unpacked">
    <delete file="${pose.package}" quiet="true"/>
    <echo level="warning">Building without body tracking: npm did not give @mediapipe/pose ${pose.version} with its pinned checksum.</echo>
  </target>

  <target name="install" depends="go-without" if="pose.unpacked">
    <copy todir="${classes}/org/pegbar/io/track">
      <fileset dir="${pose.models}"/>
    </copy>
  </target>
</project>
