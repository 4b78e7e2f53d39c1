<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="outdoors.png" width="256" height="128"/>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="13" duration="280"/>
   <frame tileid="25" duration="280"/>
   <frame tileid="37" duration="280"/>
   <frame tileid="49" duration="280"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="14" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="38" duration="280"/>
   <frame tileid="50" duration="280"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="15" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="39" duration="280"/>
   <frame tileid="51" duration="280"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="280"/>
   <frame tileid="28" duration="280"/>
   <frame tileid="40" duration="280"/>
   <frame tileid="52" duration="280"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="17" duration="280"/>
   <frame tileid="29" duration="280"/>
   <frame tileid="41" duration="280"/>
   <frame tileid="53" duration="280"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="18" duration="280"/>
   <frame tileid="30" duration="280"/>
   <frame tileid="42" duration="280"/>
   <frame tileid="54" duration="280"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="19" duration="280"/>
   <frame tileid="31" duration="280"/>
   <frame tileid="43" duration="280"/>
   <frame tileid="55" duration="280"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="280"/>
   <frame tileid="32" duration="280"/>
   <frame tileid="44" duration="280"/>
   <frame tileid="56" duration="280"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="21" duration="280"/>
   <frame tileid="33" duration="280"/>
   <frame tileid="45" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="22" duration="280"/>
   <frame tileid="34" duration="280"/>
   <frame tileid="46" duration="280"/>
   <frame tileid="58" duration="280"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="23" duration="280"/>
   <frame tileid="35" duration="280"/>
   <frame tileid="47" duration="280"/>
   <frame tileid="59" duration="280"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="280"/>
   <frame tileid="36" duration="280"/>
   <frame tileid="48" duration="280"/>
   <frame tileid="60" duration="280"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="240"/>
   <frame tileid="88" duration="240"/>
   <frame tileid="89" duration="240"/>
   <frame tileid="89" duration="240"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="240"/>
   <frame tileid="90" duration="240"/>
   <frame tileid="93" duration="240"/>
   <frame tileid="93" duration="240"/>
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="240"/>
   <frame tileid="94" duration="240"/>
   <frame tileid="95" duration="240"/>
   <frame tileid="95" duration="240"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
