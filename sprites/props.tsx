<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="128" tileheight="64" tilecount="52" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="crate">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="16" height="16" source="props/crate.png" />
 </tile>
 <tile id="1" type="crate">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="32" height="32" source="props/big_crate.png" />
 </tile>
 <tile id="2" type="spring">
  <image width="16" height="16" source="props/spring.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,4 15,4 15,16 1,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="sign">
  <image width="16" height="20" source="props/sign.png" />
 </tile>
 <tile id="4" type="target">
  <image width="16" height="16" source="props/target.png" />
 </tile>
 <tile id="5" type="blast">
  <image width="16" height="16" source="props/barrel.png" />
  <animation>
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
  </animation>
 </tile>
 <tile id="6" type="blast">
  <image width="16" height="16" source="props/barrel_1.png" />
  <animation>
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
  </animation>
 </tile>
 <tile id="7" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="8" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_1.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="9" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_2.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="10" type="checkpoint">
  <image width="24" height="48" source="props/checkpoint_3.png" />
  <animation>
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
  </animation>
 </tile>
 <tile id="11" type="goal">
  <image width="32" height="48" source="props/goal.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="12" type="goal">
  <image width="32" height="48" source="props/goal_1.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="13" type="goal">
  <image width="32" height="48" source="props/goal_2.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="14" type="goal">
  <image width="32" height="48" source="props/goal_3.png" />
  <animation>
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
  </animation>
 </tile>
 <tile id="15" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="48" height="8" source="props/platform.png" />
 </tile>
 <tile id="16" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="80" height="8" source="props/long_platform.png" />
 </tile>
 <tile id="17" type="mover">
  <properties>
   <property name="oneway" type="bool" value="true" />
   <property name="surface" value="wood" />
  </properties>
  <image width="48" height="6" source="props/raft.png" />
 </tile>
 <tile id="18" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="32" source="props/crusher.png" />
 </tile>
 <tile id="19" type="seesaw">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="96" height="6" source="props/seesaw.png" />
 </tile>
 <tile id="20" type="coin">
  <image width="16" height="16" source="props/coin.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="21" type="coin">
  <image width="16" height="16" source="props/coin_1.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="22" type="coin">
  <image width="16" height="16" source="props/coin_2.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="23" type="coin">
  <image width="16" height="16" source="props/coin_3.png" />
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="24" type="key">
  <image width="16" height="16" source="props/key.png" />
 </tile>
 <tile id="25" type="door">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="16" height="32" source="props/door.png" />
 </tile>
 <tile id="26" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="4" source="props/step.png" />
 </tile>
 <tile id="27" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="8" source="props/slab.png" />
 </tile>
 <tile id="28" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="4" height="32" source="props/post.png" />
 </tile>
 <tile id="29" type="mover">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="32" height="32" source="props/block.png" />
 </tile>
 <tile id="30" type="hazard">
  <image width="96" height="7" source="props/spike_rail.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,0 95,0 95,4 1,4" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="72" height="64" source="props/loop_rise.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,64 6.273,63.692 12.486,62.77 18.578,61.244 24.492,59.128 30.169,56.443 35.556,53.214 40.601,49.473 45.255,45.255 49.473,40.601 53.214,35.556 56.443,30.169 59.128,24.492 61.244,18.578 62.77,12.486 63.692,6.273 64,0 72,0 71.327,9.823 69.319,19.463 66.016,28.739 61.477,37.477 55.789,45.515 49.057,52.701 41.408,58.901 32.985,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="oneway">
  <properties>
   <property name="surface" value="wood" />
  </properties>
  <image width="72" height="64" source="props/loop_fall.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="72,64 65.727,63.692 59.514,62.77 53.422,61.244 47.508,59.128 41.831,56.443 36.444,53.214 31.399,49.473 26.745,45.255 22.527,40.601 18.786,35.556 15.557,30.169 12.872,24.492 10.756,18.578 9.23,12.486 8.308,6.273 8,0 0,0 0.673,9.823 2.681,19.463 5.984,28.739 10.523,37.477 16.211,45.515 22.943,52.701 30.592,58.901 39.015,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="128" height="64" source="props/loop_arch.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="120,64 119.73,58.511 118.924,53.075 117.589,47.744 115.737,42.57 113.388,37.602 110.562,32.888 107.289,28.474 103.598,24.402 99.526,20.711 95.112,17.438 90.398,14.612 85.43,12.263 80.256,10.411 74.925,9.076 69.489,8.27 64,8 58.511,8.27 53.075,9.076 47.744,10.411 42.57,12.263 37.602,14.612 32.888,17.438 28.474,20.711 24.402,24.402 20.711,28.474 17.438,32.888 14.612,37.602 12.263,42.57 10.411,47.744 9.076,53.075 8.27,58.511 8,64 0,64 0.308,57.727 1.23,51.514 2.756,45.422 4.872,39.508 7.557,33.831 10.786,28.444 14.527,23.399 18.745,18.745 23.399,14.527 28.444,10.786 33.831,7.557 39.508,4.872 45.422,2.756 51.514,1.23 57.727,0.308 64,0 70.273,0.308 76.486,1.23 82.578,2.756 88.492,4.872 94.169,7.557 99.556,10.786 104.601,14.527 109.255,18.745 113.473,23.399 117.214,28.444 120.443,33.831 123.128,39.508 125.244,45.422 126.77,51.514 127.692,57.727 128,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="pickup">
  <properties>
   <property name="item" value="gem" />
  </properties>
  <image width="16" height="16" source="props/gem.png" />
 </tile>
 <tile id="35" type="pickup">
  <properties>
   <property name="amount" type="int" value="0" />
   <property name="heal" type="int" value="1" />
   <property name="item" value="heart" />
  </properties>
  <image width="16" height="16" source="props/heart.png" />
 </tile>
 <tile id="36" type="switch">
  <image width="16" height="16" source="props/switch.png" />
 </tile>
 <tile id="37" type="switch">
  <properties>
   <property name="time" type="float" value="4" />
  </properties>
  <image width="16" height="16" source="props/timed_switch.png" />
 </tile>
 <tile id="38" type="switch">
  <properties>
   <property name="hold" type="bool" value="true" />
  </properties>
  <image width="24" height="8" source="props/plate.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,2 22,2 22,8 2,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="solid">
  <properties>
   <property name="surface" value="metal" />
  </properties>
  <image width="16" height="48" source="props/gate.png" />
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="absent" type="bool" value="true" />
   <property name="surface" value="stone" />
  </properties>
  <image width="16" height="16" source="props/bridge.png" />
 </tile>
 <tile id="41" type="crumble">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="16" height="16" source="props/crumble.png" />
 </tile>
 <tile id="42" type="breakable">
  <properties>
   <property name="surface" value="stone" />
  </properties>
  <image width="16" height="16" source="props/breakable.png" />
 </tile>
 <tile id="43" type="portal">
  <image width="24" height="36" source="props/portal.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,4 19,4 19,36 5,36" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="hazard">
  <properties>
   <property name="damage" type="int" value="1" />
  </properties>
  <image width="26" height="26" source="props/saw.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4,4 22,4 22,22 4,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="hazard">
  <properties>
   <property name="damage" type="int" value="1" />
  </properties>
  <image width="24" height="24" source="props/spike_ball.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,5 19,5 19,19 5,19" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="enemy">
  <properties>
   <property name="kind" value="walker" />
  </properties>
  <image width="18" height="16" source="props/walker.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="2,4 16,4 16,16 2,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="enemy">
  <properties>
   <property name="blocks" value="top" />
   <property name="damage" type="int" value="0" />
   <property name="health" type="int" value="0" />
   <property name="kind" value="walker" />
  </properties>
  <image width="44" height="20" source="props/tortoise.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5,2 39,2 39,20 5,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="enemy">
  <properties>
   <property name="kind" value="chaser" />
  </properties>
  <image width="24" height="18" source="props/chaser.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="3,4 21,4 21,18 3,18" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="enemy">
  <properties>
   <property name="kind" value="flyer" />
  </properties>
  <image width="28" height="20" source="props/flyer.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="7,5 21,5 21,15 7,15" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="enemy">
  <properties>
   <property name="kind" value="turret" />
  </properties>
  <image width="16" height="16" source="props/turret.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="bumper">
  <image width="24" height="24" source="props/bumper.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="3,3 21,3 21,21 3,21" />
   </object>
  </objectgroup>
 </tile>
</tileset>
