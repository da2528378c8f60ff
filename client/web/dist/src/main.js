export * from '../assets/main-D7KMSDQO.js';
