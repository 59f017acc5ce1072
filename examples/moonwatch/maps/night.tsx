<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="night" tilewidth="16" tileheight="16" tilecount="672" columns="24">
 <image source="night.png" width="384" height="448"/>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="220"/>
   <frame tileid="75" duration="220"/>
   <frame tileid="76" duration="220"/>
   <frame tileid="77" duration="220"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="220"/>
   <frame tileid="79" duration="220"/>
   <frame tileid="80" duration="220"/>
   <frame tileid="81" duration="220"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="82" duration="220"/>
   <frame tileid="83" duration="220"/>
   <frame tileid="84" duration="220"/>
   <frame tileid="85" duration="220"/>
  </animation>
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
  <animation>
   <frame tileid="86" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="89" duration="220"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="220"/>
   <frame tileid="91" duration="220"/>
   <frame tileid="92" duration="220"/>
   <frame tileid="93" duration="220"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="94" duration="220"/>
   <frame tileid="95" duration="220"/>
   <frame tileid="96" duration="220"/>
   <frame tileid="97" duration="220"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
  <animation>
   <frame tileid="98" duration="220"/>
   <frame tileid="99" duration="220"/>
   <frame tileid="100" duration="220"/>
   <frame tileid="101" duration="220"/>
  </animation>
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
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="102" duration="220"/>
   <frame tileid="103" duration="220"/>
   <frame tileid="104" duration="220"/>
   <frame tileid="105" duration="220"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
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
  <animation>
   <frame tileid="106" duration="220"/>
   <frame tileid="107" duration="220"/>
   <frame tileid="108" duration="220"/>
   <frame tileid="109" duration="220"/>
  </animation>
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
  <animation>
   <frame tileid="110" duration="220"/>
   <frame tileid="111" duration="220"/>
   <frame tileid="112" duration="220"/>
   <frame tileid="113" duration="220"/>
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="114" duration="220"/>
   <frame tileid="115" duration="220"/>
   <frame tileid="116" duration="220"/>
   <frame tileid="117" duration="220"/>
  </animation>
 </tile>
 <tile id="115">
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
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="118" duration="220"/>
   <frame tileid="119" duration="220"/>
   <frame tileid="120" duration="220"/>
   <frame tileid="121" duration="220"/>
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="122" duration="220"/>
   <frame tileid="123" duration="220"/>
   <frame tileid="124" duration="220"/>
   <frame tileid="125" duration="220"/>
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="126" duration="220"/>
   <frame tileid="127" duration="220"/>
   <frame tileid="128" duration="220"/>
   <frame tileid="129" duration="220"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="130" duration="220"/>
   <frame tileid="131" duration="220"/>
   <frame tileid="132" duration="220"/>
   <frame tileid="133" duration="220"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="134" duration="220"/>
   <frame tileid="135" duration="220"/>
   <frame tileid="136" duration="220"/>
   <frame tileid="137" duration="220"/>
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="138" duration="220"/>
   <frame tileid="139" duration="220"/>
   <frame tileid="140" duration="220"/>
   <frame tileid="141" duration="220"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="142" duration="220"/>
   <frame tileid="143" duration="220"/>
   <frame tileid="144" duration="220"/>
   <frame tileid="145" duration="220"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="146" duration="220"/>
   <frame tileid="147" duration="220"/>
   <frame tileid="148" duration="220"/>
   <frame tileid="149" duration="220"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="150" duration="220"/>
   <frame tileid="151" duration="220"/>
   <frame tileid="152" duration="220"/>
   <frame tileid="153" duration="220"/>
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="154" duration="220"/>
   <frame tileid="155" duration="220"/>
   <frame tileid="156" duration="220"/>
   <frame tileid="157" duration="220"/>
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="158" duration="220"/>
   <frame tileid="159" duration="220"/>
   <frame tileid="160" duration="220"/>
   <frame tileid="161" duration="220"/>
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="220"/>
   <frame tileid="178" duration="220"/>
   <frame tileid="179" duration="220"/>
   <frame tileid="180" duration="220"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="220"/>
   <frame tileid="182" duration="220"/>
   <frame tileid="183" duration="220"/>
   <frame tileid="184" duration="220"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="220"/>
   <frame tileid="186" duration="220"/>
   <frame tileid="187" duration="220"/>
   <frame tileid="188" duration="220"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="700"/>
   <frame tileid="285" duration="700"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="800"/>
   <frame tileid="287" duration="800"/>
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="900"/>
   <frame tileid="289" duration="900"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="1000"/>
   <frame tileid="291" duration="1000"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="700"/>
   <frame tileid="293" duration="700"/>
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="800"/>
   <frame tileid="295" duration="800"/>
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="900"/>
   <frame tileid="297" duration="900"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="1000"/>
   <frame tileid="299" duration="1000"/>
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="700"/>
   <frame tileid="301" duration="700"/>
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="800"/>
   <frame tileid="303" duration="800"/>
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="900"/>
   <frame tileid="305" duration="900"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="1000"/>
   <frame tileid="307" duration="1000"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="700"/>
   <frame tileid="309" duration="700"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="800"/>
   <frame tileid="311" duration="800"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="900"/>
   <frame tileid="313" duration="900"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="1000"/>
   <frame tileid="315" duration="1000"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="220"/>
   <frame tileid="328" duration="220"/>
   <frame tileid="330" duration="220"/>
   <frame tileid="332" duration="220"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="220"/>
   <frame tileid="329" duration="220"/>
   <frame tileid="331" duration="220"/>
   <frame tileid="333" duration="220"/>
  </animation>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="345" duration="110"/>
   <frame tileid="347" duration="110"/>
   <frame tileid="358" duration="110"/>
   <frame tileid="373" duration="110"/>
  </animation>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="346" duration="110"/>
   <frame tileid="348" duration="110"/>
   <frame tileid="359" duration="110"/>
   <frame tileid="374" duration="110"/>
  </animation>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="220"/>
   <frame tileid="352" duration="220"/>
   <frame tileid="354" duration="220"/>
   <frame tileid="356" duration="220"/>
  </animation>
 </tile>
 <tile id="351">
  <animation>
   <frame tileid="351" duration="220"/>
   <frame tileid="353" duration="220"/>
   <frame tileid="355" duration="220"/>
   <frame tileid="357" duration="220"/>
  </animation>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="369" duration="110"/>
   <frame tileid="371" duration="110"/>
   <frame tileid="382" duration="110"/>
   <frame tileid="397" duration="110"/>
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="370" duration="110"/>
   <frame tileid="372" duration="110"/>
   <frame tileid="383" duration="110"/>
   <frame tileid="398" duration="110"/>
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="393" duration="110"/>
   <frame tileid="395" duration="110"/>
   <frame tileid="406" duration="110"/>
   <frame tileid="421" duration="110"/>
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="394" duration="110"/>
   <frame tileid="396" duration="110"/>
   <frame tileid="407" duration="110"/>
   <frame tileid="422" duration="110"/>
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="26">
   <wangcolor name="Path" color="#9c8fa2" tile="-1" probability="1"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Moonlit grass" type="corner" tile="48">
   <wangcolor name="Moonlit grass" color="#2f846e" tile="-1" probability="1"/>
   <wangtile tileid="30" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Shade" type="corner" tile="70">
   <wangcolor name="Shade" color="#184a54" tile="-1" probability="1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="146">
   <wangcolor name="Water" color="#2a5db0" tile="-1" probability="1"/>
   <wangtile tileid="74" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Deep water" type="corner" tile="176">
   <wangcolor name="Deep water" color="#1e3a80" tile="-1" probability="1"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="166" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
