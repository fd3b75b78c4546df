export { connect } from "mqtt";
