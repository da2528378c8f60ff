export * from '../assets/main-NWNONXUX.js';
