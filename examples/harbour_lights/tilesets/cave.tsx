<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="16" tileheight="16" tilecount="288" columns="16">
 <image source="cave.png" width="256" height="288"/>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="280"/>
   <frame tileid="9" duration="280"/>
   <frame tileid="10" duration="280"/>
   <frame tileid="11" duration="280"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="280"/>
   <frame tileid="13" duration="280"/>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="112" duration="280"/>
   <frame tileid="160" duration="280"/>
   <frame tileid="208" duration="280"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="65" duration="280"/>
   <frame tileid="113" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="209" duration="280"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="66" duration="280"/>
   <frame tileid="114" duration="280"/>
   <frame tileid="162" duration="280"/>
   <frame tileid="210" duration="280"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="67" duration="280"/>
   <frame tileid="115" duration="280"/>
   <frame tileid="163" duration="280"/>
   <frame tileid="211" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="116" duration="280"/>
   <frame tileid="164" duration="280"/>
   <frame tileid="212" duration="280"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="69" duration="280"/>
   <frame tileid="117" duration="280"/>
   <frame tileid="165" duration="280"/>
   <frame tileid="213" duration="280"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="70" duration="280"/>
   <frame tileid="118" duration="280"/>
   <frame tileid="166" duration="280"/>
   <frame tileid="214" duration="280"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="71" duration="280"/>
   <frame tileid="119" duration="280"/>
   <frame tileid="167" duration="280"/>
   <frame tileid="215" duration="280"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="120" duration="280"/>
   <frame tileid="168" duration="280"/>
   <frame tileid="216" duration="280"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="73" duration="280"/>
   <frame tileid="121" duration="280"/>
   <frame tileid="169" duration="280"/>
   <frame tileid="217" duration="280"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="74" duration="280"/>
   <frame tileid="122" duration="280"/>
   <frame tileid="170" duration="280"/>
   <frame tileid="218" duration="280"/>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="75" duration="280"/>
   <frame tileid="123" duration="280"/>
   <frame tileid="171" duration="280"/>
   <frame tileid="219" duration="280"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="124" duration="280"/>
   <frame tileid="172" duration="280"/>
   <frame tileid="220" duration="280"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="77" duration="280"/>
   <frame tileid="125" duration="280"/>
   <frame tileid="173" duration="280"/>
   <frame tileid="221" duration="280"/>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="78" duration="280"/>
   <frame tileid="126" duration="280"/>
   <frame tileid="174" duration="280"/>
   <frame tileid="222" duration="280"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="79" duration="280"/>
   <frame tileid="127" duration="280"/>
   <frame tileid="175" duration="280"/>
   <frame tileid="223" duration="280"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="80" duration="280"/>
   <frame tileid="128" duration="280"/>
   <frame tileid="176" duration="280"/>
   <frame tileid="224" duration="280"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="81" duration="280"/>
   <frame tileid="129" duration="280"/>
   <frame tileid="177" duration="280"/>
   <frame tileid="225" duration="280"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="82" duration="280"/>
   <frame tileid="130" duration="280"/>
   <frame tileid="178" duration="280"/>
   <frame tileid="226" duration="280"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="83" duration="280"/>
   <frame tileid="131" duration="280"/>
   <frame tileid="179" duration="280"/>
   <frame tileid="227" duration="280"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="84" duration="280"/>
   <frame tileid="132" duration="280"/>
   <frame tileid="180" duration="280"/>
   <frame tileid="228" duration="280"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="85" duration="280"/>
   <frame tileid="133" duration="280"/>
   <frame tileid="181" duration="280"/>
   <frame tileid="229" duration="280"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="86" duration="280"/>
   <frame tileid="134" duration="280"/>
   <frame tileid="182" duration="280"/>
   <frame tileid="230" duration="280"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="87" duration="280"/>
   <frame tileid="135" duration="280"/>
   <frame tileid="183" duration="280"/>
   <frame tileid="231" duration="280"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="88" duration="280"/>
   <frame tileid="136" duration="280"/>
   <frame tileid="184" duration="280"/>
   <frame tileid="232" duration="280"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="89" duration="280"/>
   <frame tileid="137" duration="280"/>
   <frame tileid="185" duration="280"/>
   <frame tileid="233" duration="280"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="90" duration="280"/>
   <frame tileid="138" duration="280"/>
   <frame tileid="186" duration="280"/>
   <frame tileid="234" duration="280"/>
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="91" duration="280"/>
   <frame tileid="139" duration="280"/>
   <frame tileid="187" duration="280"/>
   <frame tileid="235" duration="280"/>
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="92" duration="280"/>
   <frame tileid="140" duration="280"/>
   <frame tileid="188" duration="280"/>
   <frame tileid="236" duration="280"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="93" duration="280"/>
   <frame tileid="141" duration="280"/>
   <frame tileid="189" duration="280"/>
   <frame tileid="237" duration="280"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="94" duration="280"/>
   <frame tileid="142" duration="280"/>
   <frame tileid="190" duration="280"/>
   <frame tileid="238" duration="280"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="95" duration="280"/>
   <frame tileid="143" duration="280"/>
   <frame tileid="191" duration="280"/>
   <frame tileid="239" duration="280"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="96" duration="280"/>
   <frame tileid="144" duration="280"/>
   <frame tileid="192" duration="280"/>
   <frame tileid="240" duration="280"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="280"/>
   <frame tileid="145" duration="280"/>
   <frame tileid="193" duration="280"/>
   <frame tileid="241" duration="280"/>
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="98" duration="280"/>
   <frame tileid="146" duration="280"/>
   <frame tileid="194" duration="280"/>
   <frame tileid="242" duration="280"/>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="99" duration="280"/>
   <frame tileid="147" duration="280"/>
   <frame tileid="195" duration="280"/>
   <frame tileid="243" duration="280"/>
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="100" duration="280"/>
   <frame tileid="148" duration="280"/>
   <frame tileid="196" duration="280"/>
   <frame tileid="244" duration="280"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="101" duration="280"/>
   <frame tileid="149" duration="280"/>
   <frame tileid="197" duration="280"/>
   <frame tileid="245" duration="280"/>
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="102" duration="280"/>
   <frame tileid="150" duration="280"/>
   <frame tileid="198" duration="280"/>
   <frame tileid="246" duration="280"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="103" duration="280"/>
   <frame tileid="151" duration="280"/>
   <frame tileid="199" duration="280"/>
   <frame tileid="247" duration="280"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="104" duration="280"/>
   <frame tileid="152" duration="280"/>
   <frame tileid="200" duration="280"/>
   <frame tileid="248" duration="280"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="105" duration="280"/>
   <frame tileid="153" duration="280"/>
   <frame tileid="201" duration="280"/>
   <frame tileid="249" duration="280"/>
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="106" duration="280"/>
   <frame tileid="154" duration="280"/>
   <frame tileid="202" duration="280"/>
   <frame tileid="250" duration="280"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="107" duration="280"/>
   <frame tileid="155" duration="280"/>
   <frame tileid="203" duration="280"/>
   <frame tileid="251" duration="280"/>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="108" duration="280"/>
   <frame tileid="156" duration="280"/>
   <frame tileid="204" duration="280"/>
   <frame tileid="252" duration="280"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="109" duration="280"/>
   <frame tileid="157" duration="280"/>
   <frame tileid="205" duration="280"/>
   <frame tileid="253" duration="280"/>
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="110" duration="280"/>
   <frame tileid="158" duration="280"/>
   <frame tileid="206" duration="280"/>
   <frame tileid="254" duration="280"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="261" duration="240"/>
   <frame tileid="262" duration="240"/>
   <frame tileid="263" duration="240"/>
   <frame tileid="261" duration="240"/>
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="240"/>
   <frame tileid="265" duration="240"/>
   <frame tileid="266" duration="240"/>
   <frame tileid="264" duration="240"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="rock" type="mixed" tile="16">
   <wangcolor name="rock" color="#404058" tile="62" probability="1"/>
   <wangtile tileid="17" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="49" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="52" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="56" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="58" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="pool" type="mixed" tile="64">
   <wangcolor name="pool" color="#287070" tile="110" probability="1"/>
   <wangtile tileid="65" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="67" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="73" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="75" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="80" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="82" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="85" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="92" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="93" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="95" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="97" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="100" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="102" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="106" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
