export * from '../assets/main-5CAV5JOI.js';
