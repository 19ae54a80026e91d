<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts MediaPipe's models (Apache-2.0) among the classes. io/pom.xml runs this, and sets cache and classes. -->
<project name="body-models" default="all">
  <target name="all">
    <antcall target="install">
      <param name="name" value="pose"/>
      <param name="release" value="0.5.1675469404"/>
      <param name="sha256" value="8bb349a7b3a3ba699df23be804ddd3b3eab810b50b15406894be257859388a84"/>
    </antcall>
    <antcall target="install">
      <param name="name" value="face_mesh"/>
      <param name="release" value="0.4.1657299874"/>
      <param name="sha256" value="c08a7e0742a326285da666cf81d77c8b6f3a181a2ee948cadaf166008e0d3bc7"/>
    </antcall>
    <antcall target="install">
      <param name="name" value="hands"/>
      <param name="release" value="0.4.1675469240"/>
      <param name="sha256" value="bdd5be939c60cbd72a49f4b6141407683cf2a67263598e1a44757d70b3dfcb8a"/>
    </antcall>
  </target>

  <target name="look">
    <property name="tarball" value="${cache}/mediapipe-${name}-${release}.tgz"/>
    <property name="models" value="${cache}/${sha256}"/>
    <available property="unpacked" file="${models}"/>
    <available property="fetched" file="${tarball}"/>
  </target>

  <target name="fetch" depends="look" unless="fetched">
    <mkdir dir="${cache}"/>
    <condition property="npm" value="npm.cmd" else="npm">
      <os family="windows"/>
    </condition>
    <exec executable="${npm}" dir="${cache}" timeout="300000" failifexecutionfails="false" resultproperty="npm.status">
      <arg line="pack @mediapipe/${name}@${release} --ignore-scripts --loglevel=error --fetch-retries=0"/>
    </exec>
  </target>

  <target name="verify" depends="fetch" unless="unpacked">
    <condition property="verified">
      <and>
        <available file="${tarball}"/>
        <checksum file="${tarball}" algorithm="SHA-256" property="${sha256}"/>
      </and>
    </condition>
  </target>

  <target name="unpack" depends="verify" if="verified">
    <untar src="${tarball}" dest="${models}.part" compression="gzip">
      <patternset includes="package/*_lite.tflite package/*_full.tflite package/*_packed_assets.data"/>
      <flattenmapper/>
    </untar>
    <move file="${models}.part" tofile="${models}"/>
    <property name="unpacked" value="true"/>
  </target>

  <target name="go-without" depends="unpack" unless="unpacked">
    <delete file="${tarball}" quiet="true"/>
    <echo level="warning">Building without a tracking model: npm did not give @mediapipe/${name} ${release} with its pinned checksum.</echo>
  </target>

  <target name="install" depends="go-without" if="unpacked">
    <copy todir="${classes}/org/pegbar/io/track">
      <fileset dir="${models}"/>
    </copy>
  </target>
</project>
