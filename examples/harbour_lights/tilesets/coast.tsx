<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="coast" tilewidth="16" tileheight="16" tilecount="1040" columns="16">
 <image source="coast.png" width="256" height="1040"/>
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
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="192" duration="280"/>
   <frame tileid="240" duration="280"/>
   <frame tileid="288" duration="280"/>
   <frame tileid="336" duration="280"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="193" duration="280"/>
   <frame tileid="241" duration="280"/>
   <frame tileid="289" duration="280"/>
   <frame tileid="337" duration="280"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="194" duration="280"/>
   <frame tileid="242" duration="280"/>
   <frame tileid="290" duration="280"/>
   <frame tileid="338" duration="280"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="195" duration="280"/>
   <frame tileid="243" duration="280"/>
   <frame tileid="291" duration="280"/>
   <frame tileid="339" duration="280"/>
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="196" duration="280"/>
   <frame tileid="244" duration="280"/>
   <frame tileid="292" duration="280"/>
   <frame tileid="340" duration="280"/>
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="197" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="293" duration="280"/>
   <frame tileid="341" duration="280"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="198" duration="280"/>
   <frame tileid="246" duration="280"/>
   <frame tileid="294" duration="280"/>
   <frame tileid="342" duration="280"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="199" duration="280"/>
   <frame tileid="247" duration="280"/>
   <frame tileid="295" duration="280"/>
   <frame tileid="343" duration="280"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="200" duration="280"/>
   <frame tileid="248" duration="280"/>
   <frame tileid="296" duration="280"/>
   <frame tileid="344" duration="280"/>
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="201" duration="280"/>
   <frame tileid="249" duration="280"/>
   <frame tileid="297" duration="280"/>
   <frame tileid="345" duration="280"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="202" duration="280"/>
   <frame tileid="250" duration="280"/>
   <frame tileid="298" duration="280"/>
   <frame tileid="346" duration="280"/>
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="203" duration="280"/>
   <frame tileid="251" duration="280"/>
   <frame tileid="299" duration="280"/>
   <frame tileid="347" duration="280"/>
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="204" duration="280"/>
   <frame tileid="252" duration="280"/>
   <frame tileid="300" duration="280"/>
   <frame tileid="348" duration="280"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="205" duration="280"/>
   <frame tileid="253" duration="280"/>
   <frame tileid="301" duration="280"/>
   <frame tileid="349" duration="280"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="206" duration="280"/>
   <frame tileid="254" duration="280"/>
   <frame tileid="302" duration="280"/>
   <frame tileid="350" duration="280"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="207" duration="280"/>
   <frame tileid="255" duration="280"/>
   <frame tileid="303" duration="280"/>
   <frame tileid="351" duration="280"/>
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="208" duration="280"/>
   <frame tileid="256" duration="280"/>
   <frame tileid="304" duration="280"/>
   <frame tileid="352" duration="280"/>
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="209" duration="280"/>
   <frame tileid="257" duration="280"/>
   <frame tileid="305" duration="280"/>
   <frame tileid="353" duration="280"/>
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="210" duration="280"/>
   <frame tileid="258" duration="280"/>
   <frame tileid="306" duration="280"/>
   <frame tileid="354" duration="280"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="211" duration="280"/>
   <frame tileid="259" duration="280"/>
   <frame tileid="307" duration="280"/>
   <frame tileid="355" duration="280"/>
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="212" duration="280"/>
   <frame tileid="260" duration="280"/>
   <frame tileid="308" duration="280"/>
   <frame tileid="356" duration="280"/>
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="213" duration="280"/>
   <frame tileid="261" duration="280"/>
   <frame tileid="309" duration="280"/>
   <frame tileid="357" duration="280"/>
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="214" duration="280"/>
   <frame tileid="262" duration="280"/>
   <frame tileid="310" duration="280"/>
   <frame tileid="358" duration="280"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="215" duration="280"/>
   <frame tileid="263" duration="280"/>
   <frame tileid="311" duration="280"/>
   <frame tileid="359" duration="280"/>
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="216" duration="280"/>
   <frame tileid="264" duration="280"/>
   <frame tileid="312" duration="280"/>
   <frame tileid="360" duration="280"/>
  </animation>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="217" duration="280"/>
   <frame tileid="265" duration="280"/>
   <frame tileid="313" duration="280"/>
   <frame tileid="361" duration="280"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="218" duration="280"/>
   <frame tileid="266" duration="280"/>
   <frame tileid="314" duration="280"/>
   <frame tileid="362" duration="280"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="219" duration="280"/>
   <frame tileid="267" duration="280"/>
   <frame tileid="315" duration="280"/>
   <frame tileid="363" duration="280"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="220" duration="280"/>
   <frame tileid="268" duration="280"/>
   <frame tileid="316" duration="280"/>
   <frame tileid="364" duration="280"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="221" duration="280"/>
   <frame tileid="269" duration="280"/>
   <frame tileid="317" duration="280"/>
   <frame tileid="365" duration="280"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="222" duration="280"/>
   <frame tileid="270" duration="280"/>
   <frame tileid="318" duration="280"/>
   <frame tileid="366" duration="280"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="223" duration="280"/>
   <frame tileid="271" duration="280"/>
   <frame tileid="319" duration="280"/>
   <frame tileid="367" duration="280"/>
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="224" duration="280"/>
   <frame tileid="272" duration="280"/>
   <frame tileid="320" duration="280"/>
   <frame tileid="368" duration="280"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="225" duration="280"/>
   <frame tileid="273" duration="280"/>
   <frame tileid="321" duration="280"/>
   <frame tileid="369" duration="280"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="280"/>
   <frame tileid="274" duration="280"/>
   <frame tileid="322" duration="280"/>
   <frame tileid="370" duration="280"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="227" duration="280"/>
   <frame tileid="275" duration="280"/>
   <frame tileid="323" duration="280"/>
   <frame tileid="371" duration="280"/>
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="228" duration="280"/>
   <frame tileid="276" duration="280"/>
   <frame tileid="324" duration="280"/>
   <frame tileid="372" duration="280"/>
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="229" duration="280"/>
   <frame tileid="277" duration="280"/>
   <frame tileid="325" duration="280"/>
   <frame tileid="373" duration="280"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="230" duration="280"/>
   <frame tileid="278" duration="280"/>
   <frame tileid="326" duration="280"/>
   <frame tileid="374" duration="280"/>
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="231" duration="280"/>
   <frame tileid="279" duration="280"/>
   <frame tileid="327" duration="280"/>
   <frame tileid="375" duration="280"/>
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="232" duration="280"/>
   <frame tileid="280" duration="280"/>
   <frame tileid="328" duration="280"/>
   <frame tileid="376" duration="280"/>
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="233" duration="280"/>
   <frame tileid="281" duration="280"/>
   <frame tileid="329" duration="280"/>
   <frame tileid="377" duration="280"/>
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="234" duration="280"/>
   <frame tileid="282" duration="280"/>
   <frame tileid="330" duration="280"/>
   <frame tileid="378" duration="280"/>
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="235" duration="280"/>
   <frame tileid="283" duration="280"/>
   <frame tileid="331" duration="280"/>
   <frame tileid="379" duration="280"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="236" duration="280"/>
   <frame tileid="284" duration="280"/>
   <frame tileid="332" duration="280"/>
   <frame tileid="380" duration="280"/>
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="237" duration="280"/>
   <frame tileid="285" duration="280"/>
   <frame tileid="333" duration="280"/>
   <frame tileid="381" duration="280"/>
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="238" duration="280"/>
   <frame tileid="286" duration="280"/>
   <frame tileid="334" duration="280"/>
   <frame tileid="382" duration="280"/>
  </animation>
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
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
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
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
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
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="498" duration="280"/>
   <frame tileid="499" duration="280"/>
   <frame tileid="500" duration="280"/>
   <frame tileid="501" duration="280"/>
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="502" duration="280"/>
   <frame tileid="503" duration="280"/>
   <frame tileid="504" duration="280"/>
   <frame tileid="505" duration="280"/>
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="506" duration="280"/>
   <frame tileid="507" duration="280"/>
   <frame tileid="508" duration="280"/>
   <frame tileid="509" duration="280"/>
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="240"/>
   <frame tileid="513" duration="240"/>
   <frame tileid="514" duration="240"/>
   <frame tileid="515" duration="240"/>
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="516" duration="280"/>
   <frame tileid="517" duration="280"/>
   <frame tileid="518" duration="280"/>
   <frame tileid="519" duration="280"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="240"/>
   <frame tileid="523" duration="240"/>
   <frame tileid="525" duration="240"/>
   <frame tileid="528" duration="240"/>
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="240"/>
   <frame tileid="539" duration="240"/>
   <frame tileid="541" duration="240"/>
   <frame tileid="544" duration="240"/>
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="240"/>
   <frame tileid="689" duration="240"/>
   <frame tileid="711" duration="240"/>
   <frame tileid="711" duration="240"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="240"/>
   <frame tileid="690" duration="240"/>
   <frame tileid="712" duration="240"/>
   <frame tileid="712" duration="240"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="240"/>
   <frame tileid="692" duration="240"/>
   <frame tileid="714" duration="240"/>
   <frame tileid="714" duration="240"/>
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="240"/>
   <frame tileid="693" duration="240"/>
   <frame tileid="715" duration="240"/>
   <frame tileid="715" duration="240"/>
  </animation>
 </tile>
 <tile id="694">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="240"/>
   <frame tileid="705" duration="240"/>
   <frame tileid="727" duration="240"/>
   <frame tileid="727" duration="240"/>
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="240"/>
   <frame tileid="706" duration="240"/>
   <frame tileid="728" duration="240"/>
   <frame tileid="728" duration="240"/>
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="240"/>
   <frame tileid="707" duration="240"/>
   <frame tileid="729" duration="240"/>
   <frame tileid="729" duration="240"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="240"/>
   <frame tileid="708" duration="240"/>
   <frame tileid="730" duration="240"/>
   <frame tileid="730" duration="240"/>
  </animation>
 </tile>
 <tile id="718">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="240"/>
   <frame tileid="740" duration="240"/>
   <frame tileid="743" duration="240"/>
   <frame tileid="743" duration="240"/>
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="240"/>
   <frame tileid="741" duration="240"/>
   <frame tileid="744" duration="240"/>
   <frame tileid="744" duration="240"/>
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="240"/>
   <frame tileid="742" duration="240"/>
   <frame tileid="745" duration="240"/>
   <frame tileid="745" duration="240"/>
  </animation>
 </tile>
 <tile id="747">
  <animation>
   <frame tileid="747" duration="240"/>
   <frame tileid="747" duration="240"/>
   <frame tileid="750" duration="240"/>
   <frame tileid="750" duration="240"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="240"/>
   <frame tileid="756" duration="240"/>
   <frame tileid="759" duration="240"/>
   <frame tileid="759" duration="240"/>
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="240"/>
   <frame tileid="757" duration="240"/>
   <frame tileid="760" duration="240"/>
   <frame tileid="760" duration="240"/>
  </animation>
 </tile>
 <tile id="758">
  <animation>
   <frame tileid="758" duration="240"/>
   <frame tileid="758" duration="240"/>
   <frame tileid="761" duration="240"/>
   <frame tileid="761" duration="240"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="240"/>
   <frame tileid="762" duration="240"/>
   <frame tileid="765" duration="240"/>
   <frame tileid="765" duration="240"/>
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="240"/>
   <frame tileid="763" duration="240"/>
   <frame tileid="766" duration="240"/>
   <frame tileid="766" duration="240"/>
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="240"/>
   <frame tileid="764" duration="240"/>
   <frame tileid="767" duration="240"/>
   <frame tileid="767" duration="240"/>
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="240"/>
   <frame tileid="772" duration="240"/>
   <frame tileid="775" duration="240"/>
   <frame tileid="775" duration="240"/>
  </animation>
 </tile>
 <tile id="773">
  <animation>
   <frame tileid="773" duration="240"/>
   <frame tileid="773" duration="240"/>
   <frame tileid="776" duration="240"/>
   <frame tileid="776" duration="240"/>
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="240"/>
   <frame tileid="774" duration="240"/>
   <frame tileid="777" duration="240"/>
   <frame tileid="777" duration="240"/>
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="240"/>
   <frame tileid="778" duration="240"/>
   <frame tileid="781" duration="240"/>
   <frame tileid="781" duration="240"/>
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="240"/>
   <frame tileid="779" duration="240"/>
   <frame tileid="782" duration="240"/>
   <frame tileid="782" duration="240"/>
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="240"/>
   <frame tileid="780" duration="240"/>
   <frame tileid="783" duration="240"/>
   <frame tileid="783" duration="240"/>
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="240"/>
   <frame tileid="788" duration="240"/>
   <frame tileid="791" duration="240"/>
   <frame tileid="791" duration="240"/>
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="240"/>
   <frame tileid="789" duration="240"/>
   <frame tileid="792" duration="240"/>
   <frame tileid="792" duration="240"/>
  </animation>
 </tile>
 <tile id="790">
  <animation>
   <frame tileid="790" duration="240"/>
   <frame tileid="790" duration="240"/>
   <frame tileid="793" duration="240"/>
   <frame tileid="793" duration="240"/>
  </animation>
 </tile>
 <tile id="794">
  <animation>
   <frame tileid="794" duration="240"/>
   <frame tileid="794" duration="240"/>
   <frame tileid="797" duration="240"/>
   <frame tileid="797" duration="240"/>
  </animation>
 </tile>
 <tile id="795">
  <animation>
   <frame tileid="795" duration="240"/>
   <frame tileid="795" duration="240"/>
   <frame tileid="798" duration="240"/>
   <frame tileid="798" duration="240"/>
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="240"/>
   <frame tileid="796" duration="240"/>
   <frame tileid="799" duration="240"/>
   <frame tileid="799" duration="240"/>
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="814">
  <animation>
   <frame tileid="814" duration="240"/>
   <frame tileid="814" duration="240"/>
   <frame tileid="815" duration="240"/>
   <frame tileid="815" duration="240"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="240"/>
   <frame tileid="816" duration="240"/>
   <frame tileid="817" duration="240"/>
   <frame tileid="817" duration="240"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="240"/>
   <frame tileid="818" duration="240"/>
   <frame tileid="819" duration="240"/>
   <frame tileid="819" duration="240"/>
  </animation>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="825" duration="240"/>
   <frame tileid="826" duration="240"/>
   <frame tileid="827" duration="240"/>
   <frame tileid="826" duration="240"/>
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="240"/>
   <frame tileid="866" duration="240"/>
   <frame tileid="867" duration="240"/>
   <frame tileid="867" duration="240"/>
  </animation>
 </tile>
 <tile id="868">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="944" duration="240"/>
   <frame tileid="976" duration="240"/>
   <frame tileid="1008" duration="240"/>
   <frame tileid="976" duration="240"/>
  </animation>
 </tile>
 <tile id="945">
  <animation>
   <frame tileid="945" duration="240"/>
   <frame tileid="977" duration="240"/>
   <frame tileid="1009" duration="240"/>
   <frame tileid="977" duration="240"/>
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="240"/>
   <frame tileid="978" duration="240"/>
   <frame tileid="1010" duration="240"/>
   <frame tileid="978" duration="240"/>
  </animation>
 </tile>
 <tile id="947">
  <animation>
   <frame tileid="947" duration="240"/>
   <frame tileid="979" duration="240"/>
   <frame tileid="1011" duration="240"/>
   <frame tileid="979" duration="240"/>
  </animation>
 </tile>
 <tile id="951">
  <animation>
   <frame tileid="951" duration="240"/>
   <frame tileid="983" duration="240"/>
   <frame tileid="1015" duration="240"/>
   <frame tileid="983" duration="240"/>
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="952" duration="240"/>
   <frame tileid="984" duration="240"/>
   <frame tileid="1016" duration="240"/>
   <frame tileid="984" duration="240"/>
  </animation>
 </tile>
 <tile id="953">
  <animation>
   <frame tileid="953" duration="240"/>
   <frame tileid="985" duration="240"/>
   <frame tileid="1017" duration="240"/>
   <frame tileid="985" duration="240"/>
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="954" duration="240"/>
   <frame tileid="986" duration="240"/>
   <frame tileid="1018" duration="240"/>
   <frame tileid="986" duration="240"/>
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="240"/>
   <frame tileid="992" duration="240"/>
   <frame tileid="1024" duration="240"/>
   <frame tileid="992" duration="240"/>
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="240"/>
   <frame tileid="993" duration="240"/>
   <frame tileid="1025" duration="240"/>
   <frame tileid="993" duration="240"/>
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="240"/>
   <frame tileid="994" duration="240"/>
   <frame tileid="1026" duration="240"/>
   <frame tileid="994" duration="240"/>
  </animation>
 </tile>
 <tile id="963">
  <animation>
   <frame tileid="963" duration="240"/>
   <frame tileid="995" duration="240"/>
   <frame tileid="1027" duration="240"/>
   <frame tileid="995" duration="240"/>
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="967" duration="240"/>
   <frame tileid="999" duration="240"/>
   <frame tileid="1031" duration="240"/>
   <frame tileid="999" duration="240"/>
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="240"/>
   <frame tileid="1000" duration="240"/>
   <frame tileid="1032" duration="240"/>
   <frame tileid="1000" duration="240"/>
  </animation>
 </tile>
 <tile id="969">
  <animation>
   <frame tileid="969" duration="240"/>
   <frame tileid="1001" duration="240"/>
   <frame tileid="1033" duration="240"/>
   <frame tileid="1001" duration="240"/>
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="240"/>
   <frame tileid="1002" duration="240"/>
   <frame tileid="1034" duration="240"/>
   <frame tileid="1002" duration="240"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="path" type="mixed" tile="0">
   <wangcolor name="path" color="#c09058" tile="46" probability="1"/>
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="15" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="18" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="21" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="26" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="33" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="42" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="cobbles" type="mixed" tile="48">
   <wangcolor name="cobbles" color="#b0b0b0" tile="94" probability="1"/>
   <wangtile tileid="49" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="56" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="57" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="61" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="62" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="63" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="66" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="69" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="81" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="82" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="84" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="85" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="86" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="90" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="91" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="sand" type="mixed" tile="96">
   <wangcolor name="sand" color="#f0d090" tile="142" probability="1"/>
   <wangtile tileid="97" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="99" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="100" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="104" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="105" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="107" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="108" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="109" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="110" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="111" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="114" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="117" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="125" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="129" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="132" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="134" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="138" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="cliff" type="mixed" tile="144">
   <wangcolor name="cliff" color="#704840" tile="190" probability="1"/>
   <wangtile tileid="145" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="147" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="153" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="156" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="158" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="159" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="160" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="165" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="172" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="173" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="175" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="177" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="180" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="182" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="186" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="188" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="sea" type="mixed" tile="192">
   <wangcolor name="sea" color="#3880b8" tile="238" probability="1"/>
   <wangtile tileid="193" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="195" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="198" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="199" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="200" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="201" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="202" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="203" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="204" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="205" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="206" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="207" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="208" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="210" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="214" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="217" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="220" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="221" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="222" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="223" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="225" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="226" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="227" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="228" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="229" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="230" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="232" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="234" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="236" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="clifftop" type="mixed" tile="384">
   <wangcolor name="clifftop" color="#2860a0" tile="430" probability="1"/>
   <wangtile tileid="385" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="387" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="389" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="390" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="391" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="392" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="393" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="394" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="395" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="396" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="397" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="398" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="399" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="400" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="401" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="402" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="403" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="404" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="405" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="406" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="407" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="408" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="409" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="410" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="411" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="412" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="413" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="414" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="415" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="416" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="417" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="418" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="419" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="420" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="421" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="422" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="423" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="424" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="425" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="426" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="427" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="428" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="429" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="430" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="meadow" type="mixed" tile="432">
   <wangcolor name="meadow" color="#509848" tile="478" probability="1"/>
   <wangtile tileid="433" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="434" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="435" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="436" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="437" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="438" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="439" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="440" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="441" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="442" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="443" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="444" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="445" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="446" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="447" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="448" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="449" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="450" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="451" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="453" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="454" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="455" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="456" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="457" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="458" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="459" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="460" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="461" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="462" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="463" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="464" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="465" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="466" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="467" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="468" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="469" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="470" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="472" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="473" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="474" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="475" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="476" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="477" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="478" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
