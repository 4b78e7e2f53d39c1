<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cosas" tilewidth="8" tileheight="8" tilecount="216" columns="24">
 <image source="cosas.png" width="192" height="72"/>
</tileset>
